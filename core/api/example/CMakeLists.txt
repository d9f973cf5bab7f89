# A program that uses the installed library. Run it in the folder of examples.
cmake_minimum_required(VERSION 3.16)
project(Example CXX)

find_package(Yardwright REQUIRED)
add_executable(example main.cpp)
target_compile_features(example PRIVATE cxx_std_20)
target_link_libraries(example PRIVATE Yardwright::Yardwright)
