// CGAL's self-join on a file of 32-bit left, top, width and height. For each cutoff on standard
// input it prints the milliseconds, and the pairs' count and checksum as join-worker.ts has them.
#include <CGAL/box_intersection_d.h>
#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <vector>

using Box = CGAL::Box_intersection_d::Box_with_info_d<int, 2, std::uint32_t>;
using Clock = std::chrono::steady_clock;

int main(int, char** arguments) {
  std::ifstream file(arguments[1], std::ios::binary);
  std::vector<Box> boxes;
  for (int rect[4]; file.read(reinterpret_cast<char*>(rect), sizeof rect);) {
    int low[2] = {rect[0], rect[1]}, high[2] = {rect[0] + rect[2], rect[1] + rect[3]};
    boxes.emplace_back(low, high, static_cast<std::uint32_t>(boxes.size()));
  }

  for (std::ptrdiff_t cutoff; std::cin >> cutoff;) {
    // The join reorders its input, so each run gets a copy, made before the clock starts.
    auto copy = boxes;
    std::uint32_t pairs = 0, checksum = 0;
    const auto found = [&](const Box& a, const Box& b) {
      pairs++;
      checksum ^= (2 * a.info() + 1) * (2 * b.info() + 1) + a.info() + b.info();
    };
    const auto start = Clock::now();
    CGAL::box_self_intersection_d(copy.begin(), copy.end(), found, cutoff,
                                  CGAL::Box_intersection_d::HALF_OPEN);
    const std::chrono::duration<double, std::milli> time = Clock::now() - start;
    std::cout << time.count() << ' ' << pairs << ' ' << static_cast<std::int32_t>(checksum)
              << std::endl;
  }
}
