// How long g++ -O2 takes over as much work as the limit on a run allows, for unlike kinds of work.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { LabWorker } from "../build/qipan_lab.js";
import { build } from "../tests/support/gcc.js";
import { host, NodeLab } from "../tests/support/node-lab.js";
import { root } from "../tools/run.js";
import { figure, median, table } from "./report.js";

const HEAD = "#include <bits/stdc++.h>\nusing namespace std;\n";
const file = (path) => readFileSync(root + path, "utf8");

/** Each with its input. */
const PROGRAMS = {
  Floyd: [
    600,
    "int d[2000][2000];int main(){int n;cin>>n;for(int i=0;i<n;i++)for(int j=0;j<n;j++)d[i][j]=(i*131+j*17)%1000+1;for(int k=0;k<n;k++)for(int i=0;i<n;i++)for(int j=0;j<n;j++)d[i][j]=min(d[i][j],d[i][k]+d[k][j]);cout<<d[1][n-1];}",
  ],
  "products modulo a prime": [
    60000000,
    "int main(){int n;cin>>n;long long s=1;for(int i=1;i<=n;i++)s=s*i%1000000007+1;cout<<s;}",
  ],
  "trial division": [
    2000000,
    "bool p(int x){for(int i=2;i*i<=x;i++)if(x%i==0)return 0;return 1;}int main(){int n,c=0;cin>>n;for(int i=2;i<n;i++)c+=p(i);cout<<c;}",
  ],
  "a sieve": [
    50000000,
    "bool v[50000001];int main(){int n,c=0;cin>>n;for(int i=2;i<=n;i++)if(!v[i]){c++;for(long long j=2LL*i;j<=n;j+=i)v[j]=1;}cout<<c;}",
  ],
  "plain Fibonacci": [40, "int f(int n){return n<2?n:f(n-1)+f(n-2);}int main(){int n;cin>>n;cout<<f(n);}"],
  "bubble sort": [
    20000,
    "int a[100000];int main(){int n;cin>>n;unsigned x=1;for(int i=0;i<n;i++)a[i]=(x=x*1664525+1013904223)>>8;for(int i=0;i<n;i++)for(int j=0;j+1<n-i;j++)if(a[j]>a[j+1])swap(a[j],a[j+1]);cout<<a[n/2];}",
  ],
  "a map of a million keys": [
    1500000,
    "int main(){int n;cin>>n;map<unsigned,int> m;unsigned x=1;for(int i=0;i<n;i++)m[(x=x*1664525+1013904223)>>10]++;cout<<m.size();}",
  ],
  "all pairs": [
    30000,
    "int a[100000];int main(){int n;cin>>n;for(int i=0;i<n;i++)a[i]=i*7919%10007;long long c=0;for(int i=0;i<n;i++)for(int j=0;j<i;j++)if(a[i]+a[j]==5000)c++;cout<<c;}",
  ],
  "palindromes by to_string": [
    10000000,
    "int main(){int n;cin>>n;long long t=0;for(int i=0;i<n;i++){string s=to_string(i),r=s;reverse(r.begin(),r.end());t+=s==r;}cout<<t;}",
  ],
  memset: [
    10000,
    "int a[250000];int main(){int n;cin>>n;long long t=0;for(int i=0;i<n;i++){memset(a,0,sizeof a);a[i%1000]=i;t+=a[i*7%1000];}cout<<t;}",
  ],
  "square roots": [
    100000000,
    'int main(){int n;cin>>n;double t=0;for(int i=1;i<n;i++)t+=sqrt(i)+1.0/i;printf("%.0f",t);}',
  ],
  "pow and sin": [
    8000000,
    'int main(){int n;cin>>n;double t=0;for(int i=1;i<n;i++)t+=pow(i,0.3)+sin(i);printf("%.0f",t/100);}',
  ],
  "a common subsequence": [
    15000,
    "int f[2][30001];char a[30001],b[30001];int main(){int n;cin>>n;for(int i=1;i<=n;i++)a[i]=i*i%7,b[i]=i*31%11;for(int i=1;i<=n;i++)for(int j=1;j<=n;j++)f[i&1][j]=a[i]==b[j]?f[i&1^1][j-1]+1:max(f[i&1^1][j],f[i&1][j-1]);cout<<f[n&1][n];}",
  ],
  next_permutation: [
    11,
    "int main(){int n;cin>>n;int a[20];iota(a,a+n,0);long long t=0;do t+=a[0]<a[n-1];while(next_permutation(a,a+n));cout<<t;}",
  ],
  "a shifted bitset": [
    10000,
    "bitset<1000000> b;int main(){int n;cin>>n;b[0]=1;for(int i=1;i<=n;i++)b|=b<<(i%97+1);cout<<b.count();}",
  ],
  "a knapsack": [2000, file("benches/heavy/knapsack.cpp")],
  queens: [13, file("benches/heavy/queens.cpp")],
  "a sort and a small map": [1500000, file("benches/heavy/sort-and-map.cpp")],
  "the knight by a queue": ["18 18", file("tests/data/verdicts/count-queue.cpp")],
  "the knight's plain search": ["18 18", file("tests/data/submissions/count-right.cpp")],
};

// The last run of an accepted program is the optimised one.
let [last, allowed] = [];
const { Instance } = WebAssembly;
WebAssembly.Instance = class extends Instance {
  constructor(...args) {
    super(...args);
    last = this;
  }
};
const worker = new LabWorker({
  ...host,
  run(module, request, ...rest) {
    allowed = request.mostSteps * request.workPerStep;
    return host.run(module, request, ...rest);
  },
});

const rows = [];
for (const [name, [input, text]] of Object.entries(PROGRAMS)) {
  const source = text.startsWith("#include") ? text : HEAD + text;
  const program = build(source);
  const run = () => execFileSync(program, { input: String(input), encoding: "utf8" });
  const times = [1, 2, 3].map(() => {
    const start = performance.now();
    run();
    return (performance.now() - start) / 1000;
  });
  const { verdict } = await new NodeLab(null, worker).run(source, String(input), run());
  if (verdict !== "accepted") throw new Error(`${name} is ${verdict}`);
  rows.push([name, (median(times) * allowed) / (allowed - Number(last.exports.workLeft.value))]);
}
table(
  ["work", "seconds at the limit"],
  rows.sort(([, one], [, other]) => one - other).map(([name, seconds]) => [name, figure(seconds)]),
);
