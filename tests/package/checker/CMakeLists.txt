cmake_minimum_required(VERSION 3.25)
project(Checks LANGUAGES CXX)

find_package(sepia REQUIRED COMPONENTS essl)
add_executable(shader_tests convention_test.cpp)
target_link_libraries(shader_tests PRIVATE sepia::essl)
