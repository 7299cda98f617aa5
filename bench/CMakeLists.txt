# Each folder here is one benchmark, with a script `run BUILD_FOLDER` that prints its table.
find_package(PkgConfig REQUIRED)
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
snl_add_folders(${folders})
