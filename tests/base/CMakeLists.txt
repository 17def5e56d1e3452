xge_add_test(base_test SOURCES files_test.cpp headings_test.cpp values_test.cpp USES xge_base)
