#include <iostream>

#include "solution.hpp"

int main() { reference::checkers::solve(std::cin, std::cout); }
