# snl::snl is the shared library where there is one. snl::static is always the static one.
include(${CMAKE_CURRENT_LIST_DIR}/snlTargets.cmake)
if(NOT TARGET snl::snl)
  add_library(snl::snl INTERFACE IMPORTED)
  set_target_properties(snl::snl PROPERTIES INTERFACE_LINK_LIBRARIES snl::static)
endif()
