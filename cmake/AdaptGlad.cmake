# A program that links Sepia may have a glad of its own, so ours gets other symbols.
foreach(file ${folder}/src/gles2.c ${folder}/include/glad/gles2.h)
  file(READ ${file} text)
  string(REGEX REPLACE "glad(_gl[A-Z]|Load)" "sepia\\1" text "${text}")
  string(REPLACE "GLAD_GL_" "SEPIA_GL_" text "${text}")
  file(WRITE ${file} "${text}")
endforeach()

# The list of its functions, with which tests count calls.
string(REGEX MATCHALL "#define gl[A-Z][A-Za-z0-9_]* " functions "${text}")
list(TRANSFORM functions REPLACE "#define (.*) " "GL_FUNCTION(\\1)\n")
file(WRITE ${folder}/include/glad/functions.inc ${functions})
