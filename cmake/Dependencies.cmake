include(${CMAKE_CURRENT_LIST_DIR}/HostHeaders.cmake)
sepia_host_headers(sepia_glm libglm-dev glm/glm.hpp)
sepia_host_headers(sepia_stb libstb-dev stb/stb_image.h)
sepia_host_headers(sepia_json nlohmann-json3-dev nlohmann/json.hpp)
sepia_host_headers(sepia_tinygltf libtinygltf-dev tiny_gltf.h)
if(SEPIA_STUDIO)
  sepia_host_headers(sepia_toml libtomlplusplus-dev toml++/toml.h)
  sepia_host_headers(sepia_fmt libfmt-dev fmt/format.h)
  target_compile_definitions(sepia_fmt INTERFACE FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','")
  target_compile_definitions(sepia_toml INTERFACE TOML_HEADER_ONLY=1 TOML_ENABLE_FORMATTERS=0)
  if(EMSCRIPTEN)
    # With the from_chars of core/document/toml_text.hpp.
    target_compile_definitions(sepia_toml INTERFACE TOML_INT_CHARCONV=1 TOML_FLOAT_CHARCONV=1)
  endif()
endif()
if(SEPIA_TESTS)
  sepia_host_headers(sepia_doctest doctest-dev doctest/doctest.h)
endif()

if(EMSCRIPTEN)
  return()
endif()

find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)

find_program(SEPIA_GLAD glad REQUIRED)
set(glad ${Sepia_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad}/src/gles2.c ${glad}/include/glad/gles2.h
  COMMAND ${SEPIA_GLAD} --quiet --reproducible --api gles2=3.0 --extensions GL_KHR_debug --out-path ${glad} c
  COMMAND ${CMAKE_COMMAND} -D folder=${glad} -P ${CMAKE_CURRENT_LIST_DIR}/AdaptGlad.cmake
  VERBATIM)
add_library(sepia_glad STATIC ${glad}/src/gles2.c ${glad}/include/glad/gles2.h)
target_include_directories(sepia_glad SYSTEM PUBLIC $<BUILD_INTERFACE:${glad}/include>)
set_target_properties(sepia_glad PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(NOT SEPIA_STUDIO)
  return()
endif()

find_package(OpenGL REQUIRED COMPONENTS EGL)
sepia_host_headers(sepia_cli11 libcli11-dev CLI/CLI.hpp)

# Dear ImGui comes built; its back ends come as source, among the package's examples.
find_path(SEPIA_IMGUI_INCLUDE imgui.h PATH_SUFFIXES imgui REQUIRED)
find_library(SEPIA_IMGUI_LIBRARY imgui REQUIRED)
find_library(SEPIA_STB_LIBRARY stb REQUIRED)
find_path(SEPIA_IMGUI_BACKENDS imgui_impl_sdl.cpp PATHS /usr/share/doc/libimgui-dev/examples/backends REQUIRED)
add_library(sepia_imgui STATIC EXCLUDE_FROM_ALL
  ${SEPIA_IMGUI_BACKENDS}/imgui_impl_sdl.cpp ${SEPIA_IMGUI_BACKENDS}/imgui_impl_opengl3.cpp)
target_include_directories(sepia_imgui SYSTEM PUBLIC ${SEPIA_IMGUI_INCLUDE} ${SEPIA_IMGUI_INCLUDE}/backends)
target_compile_definitions(sepia_imgui PUBLIC IMGUI_IMPL_OPENGL_ES3)
# Given first, glad's header takes the place of <GLES3/gl3.h>.
target_compile_options(sepia_imgui PRIVATE -include glad/gles2.h)
target_link_libraries(sepia_imgui PUBLIC ${SEPIA_IMGUI_LIBRARY} ${SEPIA_STB_LIBRARY} SDL2::SDL2 sepia_glad)
