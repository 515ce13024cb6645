#include<bits/stdc++.h>
#define int long long
#define pb push_back
#define id(x,y) ((x)*(m+1)+(y))
using namespace std;
const int N=1<<9;
int n,m,deg[N],dp[N];vector<int>G[N];
signed main(){
	scanf("%lld%lld",&n,&m);int V=id(n,m)+1;
	for(int u=0;u<V;u++)for(int v=0;v<V;v++){
		int a=abs(u/(m+1)-v/(m+1)),b=v%(m+1)-u%(m+1);
		if(a&&b>0&&a+b==3&&__gcd(a,b)==1)G[u].pb(v),deg[v]++;
	}
	vector<int>topo;dp[0]=1;//拓扑排序
	for(int u=0;u<V;u++)if(!deg[u])topo.pb(u);
	for(int h=0;h<V;h++){int u=topo[h];for(int v:G[u]){dp[v]+=dp[u];if(!--deg[v])topo.pb(v);}}
	printf("%lld\n",dp[V-1]);
}
