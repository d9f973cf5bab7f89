#pragma once

#include "core/crowd/walk/kernels.h"

namespace yardwright::crowd {

/// Gathers what the kernel needs of the walls around a run of people.
void prepareBatch(const Site& site, const Surroundings& around, Batch& batch);

/// Moves everyone by one step, once they are steered. It keeps nothing from step to step but its lists' memory.
class Motion {
public:
    /// Walks, removes overlaps, and notes how far each has got.
    void move(const Moment& moment, Kernel kernel, const Bodies& bodies, Population& population);

private:
    struct ChunkState {
        std::vector<Touch> contacts;
        bool hasOverlap = false;
    };

    void separate(std::size_t chunk, bool isFirstPass, const Ground& ground, const Bodies& bodies,
                  Population& population);

    std::vector<ChunkState> chunks_;
    std::vector<Point> before_; ///< Everyone's place before a pass of overlap removal ...
    std::vector<Point> after_;  ///< ... and after it.
};

} // namespace yardwright::crowd
