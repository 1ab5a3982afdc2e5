cmake_minimum_required(VERSION 3.20)

file(READ package.json package)
string(JSON version GET "${package}" version)
project(triptych VERSION ${version} LANGUAGES CXX)

option(TRIPTYCH_SIMD "Use WebAssembly SIMD" ON)
option(TRIPTYCH_TESTS "Build the tests and fuzzers, with ASan and UBSan" OFF)
option(TRIPTYCH_BENCH "Build the benchmarks and the hunt" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)

# The inner loops. The browser build compiles these for speed and the rest for size.
set(hot_sources
  wasm/maze/solve.cpp
  wasm/ships/branching.cpp
  wasm/ships/hit_cover.cpp
  wasm/ships/placements.cpp
  wasm/ships/search.cpp
  wasm/ships/strategy.cpp
  wasm/text/lines.cpp)
file(GLOB core_sources CONFIGURE_DEPENDS
  wasm/core/*.cpp wasm/text/*.cpp wasm/contest/*.cpp
  wasm/tictactoe/*.cpp wasm/maze/*.cpp wasm/ships/*.cpp)

if(EMSCRIPTEN)
  add_compile_options(-Oz -flto -fno-exceptions -fno-rtti -DNDEBUG
                      -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  if(TRIPTYCH_SIMD)
    add_compile_options(-msimd128)
  endif()
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
elseif(TRIPTYCH_TESTS)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all
                      -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
else()
  add_compile_options(-O2)
endif()

add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC wasm)

if(EMSCRIPTEN)
  # `panels` is `solvers` without what only the full page and the package need.
  foreach(module solvers panels)
    # Bindings in a static library would be dropped by the linker.
    add_executable(${module} wasm/bindings.cpp)
    set_target_properties(${module} PROPERTIES SUFFIX .mjs)
    target_compile_definitions(${module} PRIVATE TRIPTYCH_PANELS_ONLY=$<STREQUAL:${module},panels>)
    target_link_libraries(${module} PRIVATE core embind)
    # The caller supplies the module's bytes, so that the page and its worker share one copy.
    target_link_options(${module} PRIVATE -Oz -flto -fno-exceptions -fno-rtti -sMALLOC=emmalloc
      -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
      -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile -sTEXTDECODER=2
      -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sMEMORY_GROWTH_LINEAR_STEP=1MB -sSTACK_SIZE=1MB)
  endforeach()
  return()
endif()

find_package(CLI11 REQUIRED)
file(GLOB cli_sources CONFIGURE_DEPENDS wasm/cli/*.cpp)
add_executable(triptych wasm/cli.cpp ${cli_sources})
target_compile_definitions(triptych PRIVATE TRIPTYCH_VERSION="${PROJECT_VERSION}")
target_link_libraries(triptych PRIVATE core CLI11::CLI11)
if(LINUX AND NOT TRIPTYCH_TESTS)
  # The command keeps working when it is copied away from the toolchain's libraries.
  target_link_options(triptych PRIVATE -static-libstdc++ -static-libgcc)
endif()

if(TRIPTYCH_TESTS OR TRIPTYCH_BENCH)
  set_target_properties(triptych PROPERTIES EXCLUDE_FROM_ALL ON)
  add_subdirectory(tests)
endif()
