#include <iostream>

#include "solution.hpp"

int main() { reference::chess::solve(std::cin, std::cout); }
