file(GLOB sources CONFIGURE_DEPENDS *.cpp)
sepia_executable(sepia ${sources})
sepia_compile_together(sepia main.cpp picture_file.cpp)
target_link_libraries(sepia PRIVATE sepia_inspect sepia_headless sepia_app SDL2::SDL2 sepia_cli11 sepia_fmt sepia_imgui sepia_stb sepia_toml)

# Dear ImGui's own font has no Greek and no mathematical signs.
find_file(SEPIA_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF)
target_compile_definitions(sepia PRIVATE SEPIA_VERSION="${Sepia_VERSION}" SEPIA_FONT="${SEPIA_FONT}")

# The command looks for its lessons and other data in ../share/sepia, from its own folder.
set(share ${Sepia_BINARY_DIR}/share/sepia)
file(MAKE_DIRECTORY ${share})
foreach(name lessons brdfs blank)
  file(RELATIVE_PATH folder ${share} ${Sepia_SOURCE_DIR}/examples/${name})
  file(CREATE_LINK ${folder} ${share}/${name} SYMBOLIC)
endforeach()
# `sepia export` starts from the site that the web preset builds.
file(CREATE_LINK ${SEPIA_WEB_BUILD}/site ${share}/site SYMBOLIC)
set_target_properties(sepia PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${Sepia_BINARY_DIR}/bin)
