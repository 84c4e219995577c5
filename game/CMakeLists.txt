lantern_layer(lantern_game)
target_link_libraries(lantern_game PUBLIC Boost::headers nlohmann_json::nlohmann_json PRIVATE ICU::uc)
