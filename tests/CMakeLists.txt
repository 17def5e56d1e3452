find_package(GTest REQUIRED)

foreach(part base xml picture rules engine play cli)
  add_subdirectory(${part})
endforeach()
