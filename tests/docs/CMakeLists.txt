# These start the real program through tests/cli's Process.
if(NOT TARGET xge_test_process)
  return()
endif()

# The example program is built from the text of its page.
set(page ${PROJECT_SOURCE_DIR}/docs/embedding.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
if(NOT text MATCHES "```cpp\n([^`]*)```")
  message(FATAL_ERROR "${page} has no C++ example")
endif()
file(CONFIGURE OUTPUT bot.cpp CONTENT "@CMAKE_MATCH_1@" @ONLY)
add_executable(docs_bot ${CMAKE_CURRENT_BINARY_DIR}/bot.cpp)
target_link_libraries(docs_bot PRIVATE xge::core)

xge_add_test(docs_test SOURCES docs_test.cpp page.cpp USES xge_test_process xge::core)
target_compile_definitions(docs_test PRIVATE XGE_BOT="$<TARGET_FILE:docs_bot>")
add_dependencies(docs_test xge docs_bot)
