/** The vendors' names for each function, and the error bounds that they state, in ULP. */

export interface VendorRow {
  /** CUDA's f64 and f32 names, and its bounds for each, counted from the correctly rounded result. */
  cuda?: { f64: string; f32: string; bounds: Bounds };
  /** OpenCL has our name. Its bounds count from the exact result. */
  opencl?: { bounds: Bounds };
}

/** "cr" is correctly rounded. A star marks a bound that holds on part of the domain only. */
type Bounds = Partial<Record<"f64" | "f32" | "f16", string>>;

/** Name, CUDA's f64 name and bounds (f64, f32), OpenCL's bounds (f64, f32, f16). "-" is absent and "?" unstated. */
const TABLE = `
acos       acos          2   2     4   4   2
acosh      acosh         3   4     4   4   2
acospi     -             -   -     5   5   2
asin       asin          2   2     4   4   2
asinh      asinh         3   3     4   4   2
asinpi     -             -   -     5   5   2
atan       atan          2   2     5   5   2
atan2      atan2         2   3     6   6   2
atan2pi    -             -   -     6   6   2
atanh      atanh         2   3     5   5   2
atanpi     -             -   -     5   5   2
cbrt       cbrt          1   1     2   2   2
ceil       ceil          0   0     cr  cr  cr
copysign   copysign      0   0     0   0   0
cos        cos           2   2     4   4   2
cosh       cosh          1   2     4   4   2
cospi      cospi         2   1     4   4   2
erf        erf           2   2     16  16  4
erfc       erfc          5   4     16  16  4
erfcinv    erfcinv       6   4     -   -   -
erfcx      erfcx         4   4     -   -   -
erfinv     erfinv        5   2     -   -   -
exp        exp           1   2     3   3   2
exp10      exp10         1   2     3   3   2
exp2       exp2          1   2     3   3   2
expm1      expm1         1   1     3   3   2
fabs       fabs          0   0     0   0   0
fdim       fdim          0   0     cr  cr  cr
fdivide    fdivide       0   0     -   -   -
floor      floor         0   0     cr  cr  cr
fma        fma           0   0     cr  cr  cr
fmax       fmax          0   0     0   0   0
fmin       fmin          0   0     0   0   0
fmod       fmod          0   0     0   0   0
fract      -             -   -     cr  cr  cr
frexp      frexp         0   0     0   0   0
hypot      hypot         2   3     4   4   2
i0         cyl_bessel_i0 6   6     -   -   -
i1         cyl_bessel_i1 6   6     -   -   -
ilogb      ilogb         0   0     0   0   0
j0         j0            7*  9*    -   -   -
j1         j1            7*  9*    -   -   -
jn         jn            ?   ?     -   -   -
ldexp      ldexp         0   0     cr  cr  cr
lgamma     lgamma        4*  6*    ?   ?   ?
lgamma_r   -             -   -     ?   ?   ?
llrint     llrint        0   0     -   -   -
llround    llround       0   0     -   -   -
log        log           1   1     3   3   2
log10      log10         1   2     3   3   2
log1p      log1p         1   1     2   2   2
log2       log2          1   1     3   3   2
logb       logb          0   0     0   0   0
lrint      lrint         0   0     -   -   -
lround     lround        0   0     -   -   -
mad        -             -   -     ?   ?   ?
maxmag     -             -   -     0   0   0
minmag     -             -   -     0   0   0
modf       modf          0   0     0   0   0
nan        nan           0   0     0   0   0
nearbyint  nearbyint     0   0     -   -   -
nextafter  nextafter     0   0     0   0   0
norm       norm          ?   ?     -   -   -
norm3d     norm3d        2   3     -   -   -
norm4d     norm4d        2   3     -   -   -
normcdf    normcdf       5   5     -   -   -
normcdfinv normcdfinv    8   5     -   -   -
pow        pow           2   4     16  16  4
powi       powi          ?   ?     -   -   -
pown       -             -   -     16  16  4
powr       -             -   -     16  16  4
rcbrt      rcbrt         1   1     -   -   -
remainder  remainder     0   0     0   0   0
remquo     remquo        0   0     0   0   0
rhypot     rhypot        1   2     -   -   -
rint       rint          0   0     cr  cr  cr
rnorm      rnorm         ?   ?     -   -   -
rnorm3d    rnorm3d       1   2     -   -   -
rnorm4d    rnorm4d       1   2     -   -   -
rootn      -             -   -     16  16  4
round      round         0   0     cr  cr  cr
rsqrt      rsqrt         1   2     2   2   1
scalbln    scalbln       0   0     -   -   -
scalbn     scalbn        0   0     -   -   -
sin        sin           2   2     4   4   2
sincos     sincos        2   2     4   4   2
sincospi   sincospi      2   1     -   -   -
sinh       sinh          2   3     4   4   2
sinpi      sinpi         2   1     4   4   2
sqrt       sqrt          0   0     cr  3   1.5
tan        tan           2   4     5   5   2.5
tanh       tanh          1   2     5   5   2
tanpi      -             -   -     6   6   2
tgamma     tgamma        10  5     16  16  4
trunc      trunc         0   0     cr  cr  cr
y0         y0            7*  9*    -   -   -
y1         y1            7*  9*    -   -   -
yn         yn            ?   ?     -   -   -
`;

function parseRow(line: string): [string, VendorRow] {
  const [name, cuda, cuda64, cuda32, f64, f32, f16] = line.split(/ +/);
  return [
    name,
    {
      cuda: cuda === "-" ? undefined : { f64: cuda, f32: `${cuda}f`, bounds: { f64: cuda64, f32: cuda32 } },
      opencl: f64 === "-" ? undefined : { bounds: { f64, f32, f16 } },
    },
  ];
}

/** From the CUDA C++ Programming Guide 13 and the OpenCL C specification. */
export const VENDORS: Map<string, VendorRow> = new Map(TABLE.trim().split("\n").map(parseRow));
