xge_add_test(xml_test SOURCES base64_test.cpp document_test.cpp USES xge_xml xge_base)
