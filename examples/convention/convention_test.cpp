#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

#include <sepia/convention.hpp>

TEST_CASE("my shader follows the convention") {
  for (const auto& problem : sepia::essl::check("hello.vert", "hello.frag")) FAIL_CHECK(toString(problem));
}

TEST_CASE("the rules can be asked one by one") {
  using namespace sepia::essl;
  CHECK(attributesInOrder({"SE_ModelPosition", "SE_ModelNormal", "SE_TexCoord0"}));
  CHECK(uniformStage("p_Tint") == Stage::Pixel);
  CHECK(samplerOrder({"p_s1Normal", "p_s0Base"}).front() == "p_s0Base");
}
