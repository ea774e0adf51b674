# The model solutions as a library, for the tests and benchmarks that hold the engine equal to them.
gabarito_layer(reference FOLDERS checkers diagonal6 chess)
set_target_properties(gabarito_reference PROPERTIES EXCLUDE_FROM_ALL ON)
