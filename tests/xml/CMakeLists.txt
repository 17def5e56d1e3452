xge_add_test(xml_test SOURCES document_test.cpp USES xge_xml xge_base)
