cmake_minimum_required(VERSION 3.25)

file(STRINGS include/snl/snl.h version REGEX "define SNL_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(snl VERSION ${version} LANGUAGES C
  DESCRIPTION "Snakes and Ladders: the fewest throws, the route and the odds")

include(GNUInstallDirs)
include(cmake/Targets.cmake)

option(SNL_BUILD_COMMAND "Build the snl command as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(SNL_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_SHARED_LIBS "Build libsnl.so as well as libsnl.a" ON)
  option(BUILD_TESTING "Build the tests" OFF)
  option(SNL_BUILD_BENCH "Build the benchmarks" OFF)
  option(SNL_BUILD_FUZZ "Build the fuzz targets, which need clang" OFF)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

add_subdirectory(src/core)
if(SNL_BUILD_COMMAND)
  find_package(PkgConfig REQUIRED)
  snl_add_folders(src/formats src/draw src/exact src/check src/cli)
endif()

if(PROJECT_IS_TOP_LEVEL)
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
  if(SNL_BUILD_BENCH)
    add_subdirectory(bench)
  endif()
endif()
