snl_sources(sources)
add_executable(snl_command ${sources})
snl_configure(snl_command)
snl_embed(snl_command presets/sample.json presets/classic.json)
foreach(layer snl_formats snl_draw snl_exact snl_check)
  target_link_libraries(snl_command PRIVATE $<TARGET_NAME_IF_EXISTS:${layer}>)
endforeach()
set_target_properties(snl_command PROPERTIES
  OUTPUT_NAME snl RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
