// Well-known formats that are not read. Each is told by the signature that its specification gives it.

#include "ui/files/import/formats.h"

#include <QRegularExpression>

#include <array>

namespace halfplane {
namespace {

class OtherFormats {
    Q_DECLARE_TR_FUNCTIONS(OtherFormats)

public:
    /// Empty unless the format is known.
    static QString refusal(const QByteArray& bytes) {
        const QString numpy = tr("In Python, save the array with numpy.savetxt.");
        const QString pandas = tr("In Python, read it with pandas and save it with to_csv.");
        const QString spreadsheet = tr("Open it in a spreadsheet, and save it as .xlsx or as CSV.");
        const QString exportIt = tr("Export the table as CSV from the program that made it.");
        const QString unpack = tr("Unpack it first.");
        const QString model =
            tr("It holds a trained model and no points: open the data that it was trained on.");
        const QString copy = tr("Copy the table's cells, and paste them.");
        struct Known {
            const char* signature; ///< A pattern over the first bytes, as Latin-1.
            QString name;
            QString wayOut;
        };
        const std::initializer_list<Known> formats{
            {R"(\x93NUMPY)", "NumPy .npy", numpy},
            {R"(PK\x03\x04.{26}\w+\.npy)", "NumPy .npz", numpy},
            {R"(PK\x03\x04.{26}mimetype.{0,40}application/vnd\.oasis\.opendocument)", "OpenDocument .ods",
             spreadsheet},
            {R"(PK\x03\x04.{26}Index/\w+\.iwa)", "Apple Numbers", exportIt},
            {R"(PAR1\x15)", "Parquet", pandas},
            {R"(ARROW1\x00|FEA1\x00)", "Arrow, Feather", pandas},
            {R"(\x89HDF\r\n)", "HDF5", pandas},
            {R"(\x80[\x02-\x05])", "Python pickle", pandas},
            {R"(SQLite format 3\x00)", "SQLite", exportIt},
            {R"(\$FL[23]@\(#\))", "SPSS .sav", exportIt},
            {R"(<stata_dta>)", "Stata .dta", exportIt},
            {R"(\x00{12}\xC2\xEA\x81\x60)", "SAS .sas7bdat", exportIt},
            {R"(RD[XA][23]\n|X\n\x00\x00\x00)", "R .RData, .rds", tr("In R, save the table with write.csv.")},
            {R"(\x1F\x8B)", "gzip",
             tr("Unpack it first. If it is R's .RData or .rds, save the table with write.csv.")},
            {R"(BZh\d1AY&SY)", "bzip2", unpack},
            {R"(\xFD7zXZ\x00)", "xz", unpack},
            {R"(7z\xBC\xAF)", "7z", unpack},
            {R"(Rar!\x1A)", "RAR", unpack},
            {R"(%PDF-\d)", "PDF", copy},
            {R"((\xEF\xBB\xBF)?\s*<(?i:\?xml|!doctype|html|table)\b)", "HTML, XML", spreadsheet},
            {R"(svm_type \w+\r?\nkernel_type )", "LIBSVM .model", model},
            {R"(FANN_F(LO|IX)_\d)", "FANN .net", model}};
        constexpr int enough = 200;
        const QString start = QString::fromLatin1(bytes.left(enough));
        for (const Known& format : formats) {
            if (start.contains(QRegularExpression(QString("(?s)^(?:%1)").arg(format.signature)))) {
                return sentence(format.name, format.wayOut);
            }
        }
        if (bytes.startsWith("# Created by Octave") && bytes.count("\n# name: ") > 1) {
            return sentence(tr("Octave text"), tr("In Octave, save it again with save -v7."));
        }
        if (isFannData({bytes.constData(), static_cast<std::size_t>(bytes.size())})) {
            return sentence(
                tr("FANN training data"),
                tr("Delete its first line, and put each point's inputs and outputs on one line."));
        }
        return {};
    }

private:
    static QString sentence(const QString& format, const QString& wayOut) {
        return tr("The file's format (%1) is not read. %2").arg(format, wayOut);
    }

    static int wordsIn(std::string_view line) {
        int count = 0;
        while (!takeWord(line).empty()) {
            ++count;
        }
        return count;
    }

    /// The numbers of points, inputs and outputs, and then a line of inputs and a line of outputs for each
    /// point.
    static bool isFannData(std::string_view text) {
        Lines lines(text);
        std::string_view first = lines.nextContent() ? lines.text() : "";
        const int points = readIndex(takeWord(first));
        const std::array widths{readIndex(takeWord(first)), readIndex(takeWord(first))};
        if (points < 1 || wordsIn(first) > 0 || (widths[0] == 3 && widths[1] == 3)) { // those are plain rows
            return false;
        }
        int count = 0;
        for (; lines.nextContent(); ++count) {
            if (wordsIn(lines.text()) != widths[count % 2]) {
                return false;
            }
        }
        return count / 2 == points;
    }
};

} // namespace

void refuseOtherFormats(const QByteArray& bytes) {
    if (const QString message = OtherFormats::refusal(bytes); !message.isEmpty()) {
        throw FileError(message);
    }
}

} // namespace halfplane
