find_package(GTest REQUIRED)

foreach(part support layers base xml picture rules seats broken engine play frozen learn solve cli net sound windows tiled docs arena studio editor gui)
  add_subdirectory(${part})
endforeach()
# Its real builds are those of install/run. This one is for the lint, and shows a break sooner.
add_executable(embedder install/embedder/embedder.cpp)
target_link_libraries(embedder PRIVATE xge::core)
