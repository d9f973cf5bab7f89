#include "core/io/shunting/run_tables.h"

#include "core/base/csv_cells.h"
#include "core/drawing/shunting/run_look.h"

namespace yardwright {

std::string eventsCsv(const Run& run) {
    std::string text = "time_s,event,mishap,vehicle,other,track,s_m,speed_m_s,x_m,y_m,z_m,text\n";
    for (std::size_t index = 0; index < run.eventCount(); ++index) {
        const RunEvent event = run.eventAt(index);
        text += fmt::format("{},{},{},{},{},{},{},{},{},{},{},{}\n", numberCell(event.time, 2), keyOf(event.kind),
                            isMishap(event.kind) ? 1 : 0, textCell(event.vehicle), textCell(event.other),
                            textCell(event.track), numberCell(event.distance, 3), numberCell(event.speed, 3),
                            numberCell(event.position.x(), 3), numberCell(event.position.y(), 3),
                            numberCell(event.position.z(), 3), textCell(event.text));
    }
    return text;
}

std::string outcomesCsv(const Run& run) {
    const InEnglish english;
    std::string text = "row,wagon,wanted,reached,coupling_speed_m_s,outcome\n";
    std::size_t row = 0;
    for (const CutOutcome& outcome : run.outcomes()) {
        text += fmt::format(
            "{},{},{},{},{},{}\n", ++row, textCell(run.vehicles().at(outcome.vehicle).name),
            textCell(nameOf(run.scene(), outcome.wanted)), textCell(nameOf(run.scene(), outcome.reached)),
            outcome.couplingSpeed ? numberCell(*outcome.couplingSpeed, 3) : "", textCell(verdictOf(outcome)));
    }
    return text;
}

} // namespace yardwright
