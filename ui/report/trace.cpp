#include "ui/report/trace.h"

#include "ui/report/report.h"
#include "ui/scene/model_run.h"

namespace halfplane {

CsvWriter::Mark markFor(const QStringList& texts) {
    const QString all = texts.join("");
    return all.toUtf8().size() == all.size() ? CsvWriter::Mark::None : CsvWriter::Mark::ForExcel;
}

void writeTrace(QIODevice& device, const Frame& last, const std::function<void(Step)>& reached) {
    const Report& report = reportOf(last);
    const FramePtr start = frameAt(last.scene, {0});
    // Class names appear in a trace only with more than two classes.
    CsvWriter csv(device, markFor(last.problem->classCount() == 2 || !last.namesClasses()
                                      ? QStringList()
                                      : last.scene.data.classNames));
    const QStringList columns = QStringList{"step"} + report.traceColumns(*start);
    csv.writeRow({columns.begin(), columns.end()});

    const std::unique_ptr<Learner> learner = makeLearner(*start);
    while (learner->steps() < last.step) {
        if (reached && learner->steps() % 256 == 0) {
            reached(learner->steps());
        }
        QVariantList row = report.traceRow(*start, learner->recordedStep());
        row.prepend(static_cast<qint64>(learner->steps()));
        csv.writeRow(row);
    }
}

} // namespace halfplane
