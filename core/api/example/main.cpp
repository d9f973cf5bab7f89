#include <yardwright/scene.h>
#include <yardwright/spheres.h>

#include <iostream>

int main() {
    const auto tree = yw::SphereTree::fit(yw::Mesh::load("generator.obj"), {.count = 16});
    const yw::Track track = yw::Scene::open("hump-yard.yard").tracks().front();
    std::cout << tree.levels().back().size() << " spheres; a level of " << track.pointAt(100).position.z << " m\n";
}
