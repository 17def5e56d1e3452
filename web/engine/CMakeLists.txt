add_executable(engine
  accents.cpp bindings.cpp editing.cpp images.cpp inflating.cpp page_window.cpp project.cpp sound_files.cpp stage.cpp
  touch_buttons.cpp transcoding.cpp)
target_include_directories(engine PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(engine SYSTEM PRIVATE ${XGE_STB_INCLUDE_DIR})
target_link_libraries(engine PRIVATE xge_programs xge_studio xge_platform xge::core fmt::fmt embind)
set_target_properties(engine PROPERTIES SUFFIX .mjs)
target_link_options(engine PRIVATE
  -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB -Wl,--stack-first -Wno-version-check)

# Every page carries all of this, so only what a frame runs is built for speed.
foreach(target engine xge_base xge_language xge_play xge_programs xge_studio xge_xml)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/base/portable_math.cpp TARGET_DIRECTORY xge_base
             PROPERTY COMPILE_OPTIONS -O2)
