#include<iostream>
using namespace std;
struct dian{
	int x,y;
}S,T;
int N,M,jiyi[60][60];
bool suanguo[60][60];
int sou(int x,int y){
	if(y<1||y>M||x>T.x) return 0;//出界
	if(x==T.x) return y==T.y;
	if(!suanguo[x][y]){
		suanguo[x][y]=true;
		for(int a=1;a<=2;a++){
			jiyi[x][y]+=sou(x+a,y+3-a);
			jiyi[x][y]+=sou(x+a,y-3+a);
		}
	}
	return jiyi[x][y];
}
int main(){
	cin>>N>>M>>S.x>>S.y>>T.x>>T.y;
	cout<<sou(S.x,S.y);
	return 0;
}
