#include "app/data_file.h"

#include "ui/files/read_file.h"

namespace halfplane {
namespace {

struct DataOptions {
    Q_DECLARE_TR_FUNCTIONS(DataOptions)
};

} // namespace

void addDataOptions(CommandLine& line) {
    line.add("inputs",
             DataOptions::tr(
                 "The columns to learn from: all, or a list such as age,sex,3 (the two of --x and --y)."),
             "COLS");
    line.add("x", DataOptions::tr("The column across the plot: a name, or a number from 1."), "COL");
    line.add("y", DataOptions::tr("The column up the plot."), "COL");
    line.add("label", DataOptions::tr("The file's column for the class."), "COL");
    line.add("target",
             DataOptions::tr("A column of numbers to fit, in place of a class. The inputs are --x alone, --x "
                             "and --y, or --inputs."),
             "COL");
    line.add("encoding", DataOptions::tr("The file's encoding, such as GB18030 (UTF-8)."), "NAME");
    line.add("sheet",
             DataOptions::tr("The workbook's sheet, or the MATLAB file's matrix (the first with data)."),
             "NAME");
    line.add("merge-classes", DataOptions::tr("Take labels such as Pass and pass for one class."));
}

ImportOptions dataOptions(const CommandLine& line) {
    return {line.text("x"),        line.text("y"),     line.text("label"),
            line.text("encoding"), line.text("sheet"), line.has("merge-classes"),
            line.text("inputs"),   line.text("target")};
}

void withFile(const QString& path, const std::function<void(const QByteArray&)>& use) {
    try {
        use(readFile(path));
    } catch (const EncodingError& error) {
        if (error.callsForGbk()) {
            throw UsageError(
                DataOptions::tr("%1 Try --encoding GBK, which has the euro sign of Chinese Windows.")
                    .arg(inFile(path, error)));
        }
        throw UsageError(
            DataOptions::tr("%1 Name the file's encoding: --encoding GB18030 if Chinese Excel saved it, "
                            "or --encoding windows-1252 if Western Excel did.")
                .arg(inFile(path, error)));
    } catch (const FileError& error) {
        throw UsageError(inFile(path, error));
    }
}

} // namespace halfplane
