if(EMSCRIPTEN)
  sepia_executable(bench_crowd scenes/sepia.cpp)
  target_link_libraries(bench_crowd PRIVATE sepia::sepia)
  target_link_options(bench_crowd PRIVATE
    -lembind --no-entry -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=HEAPU8)
  set_target_properties(bench_crowd PROPERTIES EXCLUDE_FROM_ALL ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

if(NOT EMSCRIPTEN)
  sepia_executable(bench_front_end front_end.cpp)
  target_link_libraries(bench_front_end PRIVATE sepia_essl)
endif()
