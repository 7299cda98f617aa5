# Someone else's project. It finds an installed snl or, given REPOSITORY, fetches one.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES ${LANGUAGE})

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(snl GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(snl)
else()
  find_package(snl 1.0 REQUIRED)
endif()

add_executable(consumer ${SOURCE})
set_source_files_properties(${SOURCE} PROPERTIES LANGUAGE ${LANGUAGE})
target_link_libraries(consumer PRIVATE ${LIBRARY})
