sepia_add_program(hello SOURCES hello/hello.cpp ASSETS hello/hello.vert hello/hello.frag hello/tiles.png)
sepia_own_code(hello)

# A user's own unit test. It needs only sepia::essl, so it runs with no GL, and as wasm under Node.
sepia_executable(convention_example convention/convention_test.cpp)
target_link_libraries(convention_example PRIVATE sepia::essl sepia_doctest)
target_link_options(convention_example PRIVATE ${SEPIA_NODE_LINK_FLAGS})
add_test(NAME convention_example COMMAND convention_example WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/hello)
