# It has no public header, so it is not installed.
xge_add_library(xge_studio
  SOURCES exports.cpp fields.cpp history.cpp journal.cpp overlay.cpp pauses.cpp picking.cpp playhead.cpp
          plots.cpp rule_book.cpp run_filter.cpp session.cpp studio.cpp trace.cpp tracer.cpp version.cpp
  USES xge_platform xge_play xge_language xge_sim xge_picture xge_collide xge_base)
