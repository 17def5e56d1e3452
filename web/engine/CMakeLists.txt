add_library(xge_web OBJECT
  accents.cpp images.cpp inflating.cpp page_window.cpp project.cpp sound_files.cpp stage.cpp touch_buttons.cpp
  transcoding.cpp)
target_include_directories(xge_web PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_include_directories(xge_web SYSTEM PRIVATE ${XGE_STB_INCLUDE_DIR})
target_link_libraries(xge_web PUBLIC xge_programs xge_studio xge_platform xge::core fmt::fmt embind)
target_link_options(xge_web INTERFACE
  -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB -Wl,--stack-first -Wno-version-check)

add_executable(engine editing.cpp editor_bindings.cpp)
add_executable(player player_bindings.cpp)
foreach(target engine player)
  target_link_libraries(${target} PRIVATE xge_web)
  set_target_properties(${target} PROPERTIES SUFFIX .mjs)
endforeach()

# Every page carries the player, so only what a frame runs is built for speed.
foreach(target engine player xge_web xge_base xge_language xge_play xge_programs xge_studio xge_xml)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/base/portable_math.cpp TARGET_DIRECTORY xge_base
             PROPERTY COMPILE_OPTIONS -O2)
