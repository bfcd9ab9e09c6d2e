orak_layer(store orak_core SQLite::SQLite3 Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(orak_store SYSTEM PRIVATE ${PostgreSQL_INCLUDE_DIRS}) # See libpq.hpp.
orak_embed(orak_store migrations ${CMAKE_CURRENT_SOURCE_DIR}/migrations)
