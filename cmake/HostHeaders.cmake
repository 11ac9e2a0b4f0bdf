# A header-only package. Emscripten cannot be given /usr/include, whose libc is the host's, so each package's
# headers are linked into a folder of their own. The same serves the desktop.
function(sepia_host_headers target package probe)
  find_path(${target}_ROOT ${probe} NO_CMAKE_FIND_ROOT_PATH PATHS /usr/local/include /usr/include)
  if(NOT ${target}_ROOT)
    message(FATAL_ERROR "Cannot find <${probe}>. On Debian it is in the package ${package}.")
  endif()
  string(REGEX REPLACE "/.*" "" entry ${probe})
  set(folder ${PROJECT_BINARY_DIR}/host_headers/${target})
  file(MAKE_DIRECTORY ${folder})
  file(CREATE_LINK ${${target}_ROOT}/${entry} ${folder}/${entry} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} SYSTEM INTERFACE ${folder})
endfunction()
