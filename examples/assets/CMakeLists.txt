# The images that scenes name as <sepia/NAME>. The command looks for them in ../share/sepia, from its own folder.
find_program(SEPIA_NODE node)
find_program(SEPIA_NPM npm)
if(NOT SEPIA_NODE OR NOT SEPIA_NPM)
  message(WARNING "Node.js and npm fetch the lessons' environments. Without them, lessons that use <sepia/…> images do not load.")
  return()
endif()

set(folder ${Sepia_BINARY_DIR}/share/sepia/assets)
set(packages ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${packages} DEPENDS package-lock.json
  COMMAND ${SEPIA_NPM} ci --no-audit --no-fund
  COMMENT "Fetching the photographed environments with npm" WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
file(GLOB inputs CONFIGURE_DEPENDS *.js *.png *.jpg *.md)
add_custom_command(OUTPUT ${folder}/CREDITS.md DEPENDS ${inputs} ${packages}
  COMMAND ${SEPIA_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/gather.js ${folder} COMMENT "Gathering the lessons' assets" VERBATIM)
add_custom_target(sepia_shared_assets DEPENDS ${folder}/CREDITS.md)
add_dependencies(sepia sepia_shared_assets)
