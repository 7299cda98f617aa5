pkg_check_modules(OPENBLAS REQUIRED IMPORTED_TARGET openblas)

add_executable(bench_odds mean.c)
snl_configure(bench_odds)
target_include_directories(bench_odds PRIVATE ..)
target_link_libraries(bench_odds PRIVATE snl_core PkgConfig::OPENBLAS m)
