sepia_library(sepia_test_main support/main.cpp)
target_link_libraries(sepia_test_main PUBLIC sepia_essl sepia_doctest sepia_glm)
target_compile_definitions(sepia_test_main PUBLIC SEPIA_SOURCE_DIR="${Sepia_SOURCE_DIR}")
target_link_options(sepia_test_main PUBLIC ${SEPIA_NODE_LINK_FLAGS})

# sepia_tests(<name> <library> <folder>...): one program from the folders' *_test.cpp.
function(sepia_tests name library)
  list(TRANSFORM ARGN APPEND /*_test.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  sepia_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${library} sepia_test_main)
  # Tests are many and run once, so they are not worth optimising.
  target_compile_options(${name} PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${name})
  # Mesa would otherwise answer with ES 3.2, and forgive what WebGL2 does not.
  set_tests_properties(${name} PROPERTIES ENVIRONMENT MESA_GLES_VERSION_OVERRIDE=3.0)
endfunction()

# These need no GL, so they also run as wasm, under Node.
sepia_tests(essl_tests sepia_essl essl)
sepia_tests(scene_tests sepia_scene assets scene)

if(EMSCRIPTEN)
  file(GLOB scripts CONFIGURE_DEPENDS browser/*.test.js desktop/*.test.js)
  foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME ${name} COMMAND ${SEPIA_NODE} --test --test-reporter=spec ${script})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
      ENVIRONMENT "SEPIA_WEB_BUILD=${Sepia_BINARY_DIR};SEPIA_PROGRAM=${SEPIA_GALLERY_PROGRAM};MESA_GLES_VERSION_OVERRIDE=3.0")
  endforeach()
else()
  sepia_library(sepia_test_rendering support/rendering.cpp)
  target_link_libraries(sepia_test_rendering PUBLIC sepia_inspect sepia_headless sepia_test_main)
  target_compile_definitions(sepia_test_rendering PRIVATE SEPIA_ASSETS="${Sepia_BINARY_DIR}/share/sepia/assets")
  sepia_tests(render_tests sepia_test_rendering render app inspect lab)
  
  sepia_tests(lesson_tests sepia_test_rendering lessons)
  sepia_tests(judge_tests sepia_test_rendering judges)
  target_sources(judge_tests PRIVATE judges/corpus.cpp judges/generated_shader.cpp)
endif()

# libFuzzer's main is only there with clang. Elsewhere the targets are still compiled, so that they do not rot.
foreach(name preprocessor_fuzzer parser_fuzzer)
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
    sepia_executable(${name} fuzz/${name}.cpp)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    sepia_library(${name} fuzz/${name}.cpp)
  endif()
  target_link_libraries(${name} PRIVATE sepia_essl)
endforeach()
