#include<cstdio>
#include<cstring>
struct zhuangtai{
	char s[210];
	int k;
}
zhuangtai lishi[210];//先把每一步都存下来
int zong;
void zou(int p){
	zhuangtai t=lishi[zong];
	strncpy(t.s+t.k,t.s+p,2);
	strncpy(t.s+p,"--",2);
	t.k=p;
	lishi[++zong]=t;
}
int main(){
	int n;
	scanf("%d",&n);
	for(int i=0;i<2*n;i++) strcat(lishi[0].s,i<n?"o":"*");
	strcat(lishi[0].s,"--");
	lishi[0].k=2*n;
	while(lishi[zong].k>8){
		int k=lishi[zong].k;
		zou(k/2-1);
		zou(k-2);
	}
	zou(3);zou(7);zou(1);zou(6);zou(0);
	for(int i=0;i<=zong;i++) puts(lishi[i].s);
}
