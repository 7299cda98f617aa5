add_executable(bench_scanf scanf.c)
snl_configure(bench_scanf)
target_compile_options(bench_scanf PRIVATE -O2)
target_link_libraries(bench_scanf PRIVATE bench_baseline)
