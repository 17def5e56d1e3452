# The fuzzer is guided by what it reaches in this layer.
target_compile_options(xge_net PRIVATE -fsanitize=fuzzer-no-link)

add_executable(packets_fuzz packets_fuzz.cpp)
target_include_directories(packets_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(packets_fuzz PRIVATE XGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(packets_fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(packets_fuzz PRIVATE -fsanitize=fuzzer)
xge_link(packets_fuzz xge::net xge::core)
add_test(NAME packets_fuzz COMMAND packets_fuzz -seed=1 -runs=50000 -verbosity=0)
