#include "core/inspect/check.hpp"

#include <fmt/format.h>

#include "core/app/native/disk.hpp"
#include "core/app/native/headless.hpp"
#include "core/inspect/fix.hpp"
#include "core/inspect/json.hpp"
#include "desktop/check_targets.hpp"
#include "desktop/commands.hpp"
#include "desktop/safe_write.hpp"

namespace sepia::desktop {
namespace {

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void fix(const CheckTargets& targets) {
  Disk disk;
  const Fixes fixes = planFixes(disk.files(), targets, bystandersOf(targets, disk.files()));
  writeTogether(fixes.files);
  for (const std::string& action : fixes.done) fmt::print(stderr, "Fixed {}\n", action);
  for (const std::string& action : fixes.declined)
    fmt::print(stderr, "Left for you, since it might change the meaning: {}\n", action);
}

gl::Capabilities device() {
  try {
    useHeadlessContext();
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}; or check without a driver, with --no-compile", error.what()));
  }
  return gl::Capabilities::query();
}

}  // namespace

int check(const CheckOptions& options) {
  Diagnostics problems;
  CheckTargets targets = targetsAt(options.paths, problems);
  targets.defines = options.defines;
  if (options.fix) fix(targets);

  Disk disk;
  const CheckResult result =
      sepia::check(disk.files(), targets, options.noCompile ? gl::Capabilities::none() : device());
  merge(problems, result.diagnostics);
  const auto errors = static_cast<size_t>(std::ranges::count(problems, Severity::Error, &Diagnostic::severity));
  if (options.asJson) {
    fmt::print("{}\n", toText({{"diagnostics", toJson(problems)}}, 2));
  } else {
    print(stdout, problems, disk.files());
    std::fflush(stdout);
    fmt::print(stderr, "Checked {} and {} in {}: {}, {}\n", counted(targets.scenes.size(), "scene"),
               counted(result.pairs, "shader pair"), counted(result.variants, "variant"), counted(errors, "error"),
               counted(problems.size() - errors, "warning"));
  }
  return errors > 0 || (options.strict && !problems.empty()) ? 1 : 0;
}

}  // namespace sepia::desktop
