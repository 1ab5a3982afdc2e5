# The toolchain file of whichever Emscripten is on PATH. It does for a preset what emcmake does.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten_root
                OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "No Emscripten: run `npm run setup`, or put your own on PATH.")
endif()
include(${emscripten_root}/cmake/Modules/Platform/Emscripten.cmake)
