lantern_layer(lantern_game)
target_link_libraries(lantern_game PUBLIC Boost::headers PRIVATE ICU::uc nlohmann_json::nlohmann_json)
