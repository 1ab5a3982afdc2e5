# These programs use the C++ library of the toolchain that they were built with.
set(CMAKE_BUILD_RPATH ${CMAKE_PREFIX_PATH}/lib)

add_library(oracles INTERFACE)
target_include_directories(oracles INTERFACE .)
target_compile_definitions(oracles INTERFACE TRIPTYCH_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases")
target_link_libraries(oracles INTERFACE core decode)

find_package(GTest REQUIRED)
file(GLOB test_sources CONFIGURE_DEPENDS native/*.cpp)
add_executable(native_tests ${test_sources})
target_link_libraries(native_tests PRIVATE oracles GTest::gtest_main)
include(GoogleTest)
gtest_discover_tests(native_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# All that the tests run.
add_custom_target(test_programs DEPENDS native_tests)

if(TRIPTYCH_SANITIZE)
  # The coverage that guides the fuzzers.
  target_compile_options(core PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  add_library(fuzz_checks OBJECT fuzz/checks.cpp)
  target_link_libraries(fuzz_checks PUBLIC oracles)
  foreach(puzzle tictactoe maze ships)
    add_executable(fuzz_${puzzle} fuzz/${puzzle}.cpp)
    target_link_libraries(fuzz_${puzzle} PRIVATE fuzz_checks)
    target_link_options(fuzz_${puzzle} PRIVATE -fsanitize=fuzzer)
    add_dependencies(test_programs fuzz_${puzzle})

    # A fuzzer adds to its first folder, which must start empty for the run to repeat.
    set(corpus corpus/${puzzle})
    add_test(NAME Fuzz.${puzzle} COMMAND sh -c "rm -rf $0 && mkdir -p $0 && exec \"$@\"" ${corpus}
      $<TARGET_FILE:fuzz_${puzzle}> -seed=1 -runs=40000 -max_len=700
      -dict=${CMAKE_CURRENT_SOURCE_DIR}/fuzz/marks.dict
      ${corpus} ${CMAKE_CURRENT_SOURCE_DIR}/cases/${puzzle})
  endforeach()
else()
  # Each problem's right, wrong and slow programs, as variants_NAME.
  file(GLOB variant_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/problems/*/variants.cpp)
  foreach(source IN LISTS variant_sources)
    string(REGEX REPLACE ".*/(.+)/variants.cpp" "variants_\\1" program ${source})
    add_executable(${program} ${source})
    add_dependencies(test_programs ${program})
  endforeach()

  # The course's model programs, as model_NAME_TASK, and How's, as method_NAME_METHOD.
  file(GLOB model_sources CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/problems/*/tasks/*/model.cpp ${PROJECT_SOURCE_DIR}/web/*/methods/*.cpp)
  foreach(source IN LISTS model_sources)
    string(REGEX REPLACE ".*/(.+)/tasks/(.+)/model.cpp" "model_\\1_\\2" program ${source})
    string(REGEX REPLACE ".*/(.+)/methods/(.+).cpp" "method_\\1_\\2" program ${program})
    add_executable(${program} ${source})
    add_dependencies(test_programs ${program})
  endforeach()

  find_package(benchmark REQUIRED)
  add_executable(bench bench/bench.cpp)
  target_link_libraries(bench PRIVATE oracles benchmark::benchmark)
  add_executable(hunt bench/hunt.cpp)
  target_link_libraries(hunt PRIVATE oracles CLI11::CLI11)
endif()
