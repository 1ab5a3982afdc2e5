cmake_minimum_required(VERSION 3.25)

file(READ package.json package)
string(JSON version GET "${package}" version)
project(triptych VERSION ${version} LANGUAGES CXX)

option(TRIPTYCH_SIMD "Use WebAssembly SIMD" ON)
option(TRIPTYCH_SANITIZE "Use ASan and UBSan, and offer the fuzzers" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)

find_program(ccache ccache)
if(ccache)
  # Paths count from the checkout, so that all clones share the cache.
  set(cache_settings ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1)
  if(EMSCRIPTEN)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${cache_settings} EM_COMPILER_WRAPPER=${ccache})
  else()
    set(CMAKE_CXX_COMPILER_LAUNCHER ${cache_settings} ${ccache})
  endif()
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS wasm/*.cpp)
file(GLOB cli_sources CONFIGURE_DEPENDS wasm/cli.cpp wasm/cli/*.cpp)
file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings.cpp wasm/bindings/*.cpp wasm/*/calls.cpp)
list(REMOVE_ITEM core_sources ${cli_sources} ${binding_sources})

if(EMSCRIPTEN)
  add_compile_options(-O2 -fno-exceptions -DNDEBUG)
  # em++ adds these itself. Written out, they let clangd and clang-tidy read the compile commands.
  add_compile_options(--target=wasm32-unknown-emscripten --sysroot=${EMSCRIPTEN_SYSROOT}
                      "SHELL:-Xclang -iwithsysroot/include/compat")
  if(TRIPTYCH_SIMD)
    add_compile_options(-msimd128)
  endif()
elseif(TRIPTYCH_SANITIZE)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all
                      -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
else()
  add_compile_options(-O2)
endif()

add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC wasm)

if(EMSCRIPTEN)
  # A page waits for every byte of the module, so only what a solver spends its time in is built for speed.
  set(small_sources ${core_sources} ${binding_sources})
  list(FILTER small_sources INCLUDE REGEX
    "/wasm/(bindings|judge/|[a-z]+/(calls|generate|inputs|random_parts|shrink|small_input|tasks))")
  set_source_files_properties(${small_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  # Bindings in a static library would be dropped by the linker.
  add_executable(solvers ${binding_sources})
  target_link_libraries(solvers PRIVATE core embind)
  target_link_options(solvers PRIVATE -Os -fno-exceptions -sMALLOC=emmalloc
    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMEMORY_GROWTH_LINEAR_STEP=1MB -sSTACK_SIZE=1MB)
  target_link_options(solvers PRIVATE --emit-tsd=solvers.d.ts)
  # For that, Emscripten runs the first tsc on PATH. Under npm it is ours, which is too new.
  set(own_tsc PATH=path_list_prepend:${EMSCRIPTEN_ROOT_PATH}/node_modules/.bin)
  set_property(TARGET solvers PROPERTY
    CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env --modify ${own_tsc})

  set(write_facts ${PROJECT_SOURCE_DIR}/scripts/write-facts.mjs)
  set_property(TARGET solvers PROPERTY LINK_DEPENDS ${write_facts})
  add_custom_command(TARGET solvers POST_BUILD COMMAND node ${write_facts} VERBATIM)
  return()
endif()

# Apart from the command, whose include folder has an iconv.h that needs the toolchain's library.
add_library(decode STATIC wasm/cli/decode.cpp)
target_include_directories(decode PUBLIC wasm)
target_link_libraries(decode PUBLIC $<$<PLATFORM_ID:Darwin>:iconv>)
list(FILTER cli_sources EXCLUDE REGEX decode.cpp)

find_package(CLI11 REQUIRED)
include(scripts/embed-suites.cmake)
add_executable(triptych ${cli_sources})
target_include_directories(triptych PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(triptych PRIVATE TRIPTYCH_VERSION="${PROJECT_VERSION}")
target_link_libraries(triptych PRIVATE core decode CLI11::CLI11)
if(LINUX AND NOT TRIPTYCH_SANITIZE)
  # The command keeps working when it is copied away from the toolchain's libraries.
  target_link_options(triptych PRIVATE -static-libstdc++ -static-libgcc)
endif()

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
