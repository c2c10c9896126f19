#pragma once

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace halfplane::testing {

struct Outcome {
    int status = 0; ///< −1 for a crash.
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// Runs the built program in a folder of its own, without a display and in English.
class Program {
public:
    QProcessEnvironment variables; ///< Set for each run, over the usual ones.

    QString path(const QString& name) const { return folder_.filePath(name); }

    /// Returns the name, for use in a command.
    QString write(const QString& name, const QByteArray& bytes) const {
        QFile file(path(name));
        if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size()) {
            throw std::runtime_error("cannot write " + name.toStdString());
        }
        return name;
    }

    QByteArray read(const QString& name) const {
        QFile file(path(name));
        return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// All that is in the folder, hidden or not.
    QStringList files() const {
        return QDir(folder_.path())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    }

    /// The arguments are split at spaces, outside double quotes.
    Outcome run(const QString& arguments, const QByteArray& input = {}) const {
        return start(HALFPLANE_PROGRAM, QProcess::splitCommand(arguments), input);
    }

    /// A line for the shell, in which `halfplane` is the program.
    Outcome shell(const QString& line) const {
        return start("sh", {"-c", R"(halfplane() { "$0" "$@"; }; )" + line, HALFPLANE_PROGRAM}, {});
    }

private:
    Outcome start(const QString& program, const QStringList& arguments, const QByteArray& input) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"}) {
            environment.remove(name);
        }
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert(variables);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    QTemporaryDir folder_;
};

} // namespace halfplane::testing
