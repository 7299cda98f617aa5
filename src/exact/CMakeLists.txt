pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)

snl_layer(snl_exact snl_core PkgConfig::GMP m)
