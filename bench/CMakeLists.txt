# Each folder here is one benchmark, with a script `run BUILD_FOLDER` that prints its table.
find_package(PkgConfig REQUIRED)

add_library(bench_baseline STATIC baseline.c)
snl_configure(bench_baseline)
target_compile_options(bench_baseline PRIVATE -O2)
target_include_directories(bench_baseline PUBLIC .)
target_link_libraries(bench_baseline PUBLIC snl_core)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
snl_add_folders(${folders})
