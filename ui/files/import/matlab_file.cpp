// MAT-files of versions 5 to 7.3, through libmatio.

#include "ui/files/import/matlab_file.h"

#include "ui/files/import/data_table.h"
#include "ui/files/import/file_copy.h"
#include "ui/files/read_file.h"
#include "ui/files/text.h"

#include <QLibrary>

#include <matio.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <span>

namespace halfplane {
namespace {

struct Matlab {
    Q_DECLARE_TR_FUNCTIONS(Matlab)
};

[[noreturn]] void failAsDamaged() {
    throw FileError(Matlab::tr("The MATLAB file is damaged or cut short."));
}

/// libmatio brings over thirty libraries with it, which would slow every start, so it is loaded on first use.
class Matio {
    QLibrary library_{"matio", HALFPLANE_MATIO_VERSION};

    template <class Function>
    Function* resolve(const char* name) {
        const QFunctionPointer function = library_.resolve(name);
        if (!function) {
            throw FileError(
                Matlab::tr("MATLAB files need the library libmatio. %1").arg(library_.errorString()));
        }
        return reinterpret_cast<Function*>(function);
    }

public:
    decltype(&Mat_LogInitFunc) setLog = resolve<decltype(Mat_LogInitFunc)>("Mat_LogInitFunc");
    decltype(&Mat_Open) open = resolve<decltype(Mat_Open)>("Mat_Open");
    decltype(&Mat_Close) close = resolve<decltype(Mat_Close)>("Mat_Close");
    decltype(&Mat_VarReadNextInfo) readNextInfo =
        resolve<decltype(Mat_VarReadNextInfo)>("Mat_VarReadNextInfo");
    decltype(&Mat_VarReadDataAll) readData = resolve<decltype(Mat_VarReadDataAll)>("Mat_VarReadDataAll");
    decltype(&Mat_VarFree) free = resolve<decltype(Mat_VarFree)>("Mat_VarFree");
};

/// As a double, since a file may claim any size.
double elementsOf(const matvar_t& variable) {
    double count = variable.dims ? 1 : 0;
    for (const std::size_t length : std::span(variable.dims, variable.dims ? variable.rank : 0)) {
        count *= static_cast<double>(length);
    }
    return count;
}

/// The cells of a cell array, or the fields of a structure.
std::span<matvar_t* const> partsOf(const matvar_t& variable) {
    const bool hasParts =
        variable.data && (variable.class_type == MAT_C_CELL || variable.class_type == MAT_C_STRUCT);
    return {static_cast<matvar_t* const*>(variable.data), hasParts ? variable.nbytes / sizeof(void*) : 0};
}

double elementsWithin(const matvar_t& variable) {
    double count = elementsOf(variable);
    for (const matvar_t* part : partsOf(variable)) {
        count += part ? elementsWithin(*part) : 0;
    }
    return count;
}

/// None unless the type is one of numbers.
std::vector<double> numbersIn(const void* data, matio_types type, std::size_t count) {
    const auto as = [&]<class Number>(Number) {
        const auto* first = static_cast<const Number*>(data);
        std::vector<double> numbers(data ? count : 0);
        std::transform(first, first + numbers.size(), numbers.begin(),
                       [](Number n) { return static_cast<double>(n); });
        return numbers;
    };
    switch (type) {
    case MAT_T_DOUBLE:
        return as(double());
    case MAT_T_SINGLE:
        return as(float());
    case MAT_T_INT8:
        return as(std::int8_t());
    case MAT_T_UINT8:
        return as(std::uint8_t());
    case MAT_T_INT16:
        return as(std::int16_t());
    case MAT_T_UINT16:
        return as(std::uint16_t());
    case MAT_T_INT32:
        return as(std::int32_t());
    case MAT_T_UINT32:
        return as(std::uint32_t());
    case MAT_T_INT64:
        return as(std::int64_t());
    case MAT_T_UINT64:
        return as(std::uint64_t());
    default:
        return {};
    }
}

/// A sparse matrix lists the rows and values of column j from jc[j] up to jc[j + 1].
std::vector<double> numbersInSparse(const matvar_t& variable) {
    const auto& sparse = *static_cast<const mat_sparse_t*>(variable.data);
    const std::vector<double> values = numbersIn(sparse.data, variable.data_type, sparse.ndata);
    const std::size_t rows = variable.dims[0];
    if (sparse.njc != variable.dims[1] + 1 || !sparse.jc) {
        failAsDamaged();
    }
    std::vector<double> numbers(rows * variable.dims[1]);
    for (std::size_t column = 0; column < variable.dims[1]; ++column) {
        for (std::size_t k = sparse.jc[column]; k < sparse.jc[column + 1]; ++k) {
            if (k >= sparse.nir || k >= values.size() || sparse.ir[k] >= rows) {
                failAsDamaged();
            }
            numbers[column * rows + sparse.ir[k]] = values[k];
        }
    }
    return numbers;
}

QString charactersOf(const matvar_t& variable) {
    const auto size = static_cast<qsizetype>(variable.data ? variable.nbytes : 0);
    return variable.data_size == 2 ? QString(static_cast<const QChar*>(variable.data), size / 2)
                                   : QString::fromUtf8(static_cast<const char*>(variable.data), size);
}

/// A matrix of characters has a text in each row, and a cell array one in each cell.
std::vector<std::string> textsIn(const matvar_t& variable) {
    std::vector<std::string> texts;
    if (variable.class_type == MAT_C_CHAR) {
        const QString characters = charactersOf(variable);
        const auto rows = static_cast<qsizetype>(variable.dims[0]);
        for (qsizetype row = 0; row < rows; ++row) {
            QString text;
            for (qsizetype at = row; at < characters.size(); at += rows) {
                text += characters[at];
            }
            texts.push_back(text.toStdString());
        }
    }
    for (const matvar_t* cell : partsOf(variable)) {
        if (!cell || (cell->class_type != MAT_C_CHAR && elementsOf(*cell) > 0)) {
            return {};
        }
        texts.push_back(cell->class_type == MAT_C_CHAR ? charactersOf(*cell).toStdString() : "");
    }
    return texts;
}

void collect(const matvar_t& variable, std::vector<MatlabArray>& arrays) {
    if (variable.rank != 2 || variable.isComplex != 0 || !variable.data || !variable.name ||
        elementsOf(variable) == 0) {
        return;
    }
    MatlabArray array{shortened(variable.name, maxNameLength), static_cast<int>(variable.dims[0]),
                      static_cast<int>(variable.dims[1])};
    const std::size_t count = variable.dims[0] * variable.dims[1];
    if (variable.class_type == MAT_C_STRUCT) {
        for (const matvar_t* field : partsOf(variable)) {
            if (field && count == 1) {
                collect(*field, arrays);
            }
        }
    } else if (variable.class_type == MAT_C_CHAR || variable.class_type == MAT_C_CELL) {
        array.texts = textsIn(variable);
        array.rows = static_cast<int>(array.texts.size());
        array.columns = 1;
    } else if (variable.class_type == MAT_C_SPARSE) {
        array.numbers = numbersInSparse(variable);
    } else if (variable.class_type >= MAT_C_DOUBLE && variable.class_type <= MAT_C_UINT64 &&
               variable.nbytes == count * variable.data_size) {
        array.numbers = numbersIn(variable.data, variable.data_type, count);
    }
    if (array.numbers.size() > 1 || array.texts.size() > 1) {
        arrays.push_back(std::move(array));
    }
}

} // namespace

std::vector<MatlabArray> readMatlabArrays(const QByteArray& bytes) {
    static std::mutex mutex; // neither libmatio nor HDF5 is safe between threads
    const std::scoped_lock lock(mutex);
    static const Matio matio;
    // Its own log would print, and at worst abort. Only here does it tell the end of a file from a break in
    // it.
    static bool complained = false;
    complained = false;
    matio.setLog("halfplane", [](int level, char* /*message*/) {
        complained = complained || level <= (MATIO_LOG_LEVEL_CRITICAL);
    });

    const FileCopy copy(bytes);
    const std::unique_ptr<mat_t, decltype(matio.close)> file(
        matio.open(copy.path().constData(), MAT_ACC_RDONLY), matio.close);
    std::vector<MatlabArray> arrays;
    double elements = 0;
    while (file && !complained) {
        const std::unique_ptr<matvar_t, decltype(matio.free)> variable(matio.readNextInfo(file.get()),
                                                                       matio.free);
        if (!variable) {
            break;
        }
        if (variable->class_type == MAT_C_EMPTY || variable->class_type == MAT_C_OBJECT ||
            variable->class_type > MAT_C_UINT64) {
            continue; // objects, such as tables, are in a form that only MATLAB knows
        }
        elements += elementsWithin(*variable);
        if (!(elements * sizeof(double) <= maxFileBytes)) {
            throw FileError(
                Matlab::tr("Unpacked, the arrays are larger than the limit of %1 MB.").arg(maxFileMegabytes));
        }
        if (matio.readData(file.get(), variable.get()) != 0 || complained) {
            failAsDamaged();
        }
        collect(*variable, arrays);
    }
    if (!file || complained) {
        failAsDamaged();
    }
    return arrays;
}

} // namespace halfplane
